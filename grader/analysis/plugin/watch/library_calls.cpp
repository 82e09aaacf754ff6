#include "analysis/plugin/watch/library_calls.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

namespace grader {
namespace {

/// The C library has a version of scanf for each standard.
llvm::StringRef name_called(const llvm::CallBase& call) {
    const llvm::Function* callee = call.getCalledFunction();
    llvm::StringRef name = callee != nullptr ? callee->getName() : "";
    if (!name.consume_front("__isoc99_")) name.consume_front("__isoc23_");
    return name;
}

/// Each of these returns its stream.
bool fills_from_a_stream(const llvm::CallBase& call) {
    const llvm::StringRef name = name_called(call);
    return call.arg_size() >= 2 && (name.starts_with("_ZNSirsER") || name.starts_with("_ZStrsIc") ||
                                    name.starts_with("_ZSt7getlineIc") || name == "_ZNSi3getERc" ||
                                    name.starts_with("_ZNSi7getlineE"));
}

/// In `in >> a >> b`, it is the last result that counts.
bool is_looked_at(const llvm::CallBase& call) {
    return llvm::any_of(call.users(), [](const llvm::User* user) {
        if (llvm::cast<llvm::Instruction>(user)->hasMetadata(llvm::LLVMContext::MD_nosanitize)) return false;
        const auto* next = llvm::dyn_cast<llvm::CallBase>(user);
        return next == nullptr || !fills_from_a_stream(*next) || is_looked_at(*next);
    });
}

/// The arguments of printf that go with a plain %s.
std::vector<llvm::Value*> printed_as_strings(llvm::CallBase& call, unsigned format_at) {
    std::vector<llvm::Value*> strings;
    llvm::StringRef format;
    if (call.arg_size() <= format_at || !llvm::getConstantStringInfo(call.getArgOperand(format_at), format))
        return {};
    for (unsigned argument = format_at + 1; format.contains('%');) {
        format = format.drop_front(format.find('%') + 1);
        if (format.consume_front("%")) continue;
        const llvm::StringRef options = format.take_until([](char letter) { return llvm::isAlpha(letter); });
        argument += options.count('*');
        if (argument < call.arg_size() && format.drop_front(options.size()).starts_with("s") &&
            !options.contains('.'))
            strings.push_back(call.getArgOperand(argument));
        ++argument;
    }
    return strings;
}

}  // namespace

std::optional<LibraryRead> read_by(llvm::CallBase& call) {
    const llvm::StringRef name = name_called(call);
    LibraryRead read{.is_checked = is_looked_at(call)};
    if (fills_from_a_stream(call)) {
        read.stream = call.getArgOperand(0);
        read.targets = {call.getArgOperand(1)};
    } else if (name == "_ZNSi3getEv") {
        read.stream = call.getArgOperand(0);
    } else if (name == "scanf" || name == "fscanf") {
        const unsigned format_at = name == "scanf" ? 0 : 1;
        llvm::StringRef format;
        if (call.arg_size() < format_at + 2 || !call.getType()->isIntegerTy(32) ||
            !llvm::getConstantStringInfo(call.getArgOperand(format_at), format) || format.contains("%n"))
            return std::nullopt;
        if (format_at == 1) read.file = call.getArgOperand(0);
        read.targets.assign(call.arg_begin() + format_at + 1, call.arg_end());
    } else if (llvm::is_contained({"getc", "fgetc", "fgets"}, name) && call.arg_size() > 0) {
        read.file = call.getArgOperand(call.arg_size() - 1);
        if (name == "fgets") read.targets = {call.getArgOperand(0)};
    } else if (name != "getchar") {
        return std::nullopt;
    }
    const auto is_no_pointer = [](const llvm::Value* value) {
        return value != nullptr && !value->getType()->isPointerTy();
    };
    if (is_no_pointer(read.file) || llvm::any_of(read.targets, is_no_pointer) || call.getType()->isVoidTy())
        return std::nullopt;
    // Old C may declare these itself, with another result.
    if (read.stream == nullptr && call.getType()->isPointerTy() != (name == "fgets")) return std::nullopt;
    return read;
}

bool checks_a_stream(const llvm::CallBase& call) {
    llvm::StringRef name = name_called(call);
    if (name == "feof" || name == "ferror") return true;
    return name.consume_front("_ZNKSt9basic_iosIcSt11char_traitsIcEE") &&
           llvm::is_contained({"4failEv", "3eofEv", "4goodEv", "ntEv", "cvbEv", "cvPvEv", "7rdstateEv"},
                              name);
}

std::vector<llvm::Value*> strings_read_by(llvm::CallBase& call) {
    const llvm::StringRef name = name_called(call);
    std::vector<llvm::Value*> strings;
    const auto add = [&](unsigned index, std::initializer_list<llvm::StringRef> names) {
        if (index < call.arg_size() && llvm::is_contained(names, name))
            strings.push_back(call.getArgOperand(index));
    };
    if (name == "printf") strings = printed_as_strings(call, 0);
    if (name == "fprintf" || name == "sprintf") strings = printed_as_strings(call, 1);
    add(0, {"strlen", "puts", "fputs", "strcat", "strcmp", "strdup", "strstr", "atoi"});
    add(1,
        {"strcpy", "strcat", "strcmp", "strstr", "_ZStlsISt11char_traitsIcEERSt13basic_ostreamIcT_ES5_PKc"});
    llvm::erase_if(strings, [](const llvm::Value* value) {
        llvm::StringRef text;
        return !value->getType()->isPointerTy() || llvm::getConstantStringInfo(value, text);
    });
    return strings;
}

llvm::Instruction* place_after(llvm::CallBase& call) {
    auto* invoke = llvm::dyn_cast<llvm::InvokeInst>(&call);
    if (invoke == nullptr) return call.getNextNode();
    llvm::BasicBlock* next = invoke->getNormalDest();
    if (next->getSinglePredecessor() == nullptr) next = llvm::SplitEdge(invoke->getParent(), next);
    return &*next->getFirstInsertionPt();
}

void call_hook(llvm::IRBuilder<>& at, const llvm::Twine& name, llvm::ArrayRef<llvm::Value*> arguments) {
    llvm::SmallVector<llvm::Type*> types;
    for (const llvm::Value* argument : arguments) types.push_back(argument->getType());
    llvm::Module& module = *at.GetInsertBlock()->getModule();
    const auto hook = module.getOrInsertFunction(
        name.str(), llvm::FunctionType::get(at.getVoidTy(), types, /*isVarArg=*/false));
    at.CreateCall(hook, arguments)->setDoesNotThrow();
}

}  // namespace grader
