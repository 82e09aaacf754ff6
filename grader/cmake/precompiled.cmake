# Reading the libraries' headers is a third of the time that it takes to build a folder. The unity build
# reads them once. The other does not, so that it shows a missing #include.

# grader_precompiled(NAME HEADER...): the target NAME, which holds those headers and the commonest standard ones.
function(grader_precompiled name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(${name} PRIVATE -Wno-deprecated-declarations)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/grader)
  target_link_libraries(${name} PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
  target_precompile_headers(${name} PRIVATE <algorithm> <chrono> <filesystem> <fstream> <functional> <map> <mutex>
                            <ranges> <regex> <set> <sstream> <thread> <fmt/format.h> <nlohmann/json.hpp> ${ARGN})
endfunction()

# The target must be compiled with the same optimisation as the headers were.
function(grader_reuse target headers)
  if(GRADER_UNITY AND NOT GRADER_SANITIZE)
    target_precompile_headers(${target} REUSE_FROM ${headers})
    target_compile_options(${target} PRIVATE -fPIC)
  endif()
endfunction()

grader_precompiled(common_headers)

# For the folders above model/, which nearly all include these.
set(model_headers cmake/warm_up.h model/assignment.h model/built.h model/compilation.h model/json.h
                  model/observations.h model/result.h model/submission.h support/errors.h support/files.h)
list(TRANSFORM model_headers PREPEND ${PROJECT_SOURCE_DIR}/grader/)
grader_precompiled(model_headers ${model_headers})

grader_precompiled(test_headers <gmock/gmock.h> ${model_headers})
target_compile_options(test_headers PRIVATE -O0)
target_link_libraries(test_headers PRIVATE GTest::gmock)

grader_precompiled(clang_headers <clang/AST/ASTContext.h> <clang/AST/Attr.h> <clang/AST/RecursiveASTVisitor.h>
                   <clang/Frontend/CompilerInstance.h> <clang/Frontend/FrontendPluginRegistry.h>
                   <clang/Lex/Preprocessor.h>)
target_include_directories(clang_headers SYSTEM PRIVATE ${GRADER_LLVM_ROOT}/include)
target_compile_definitions(clang_headers PRIVATE NDEBUG)
