#include "analysis/plugin/watch/passes.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/ModuleUtils.h>

#include "analysis/plugin/module_pass.h"
#include "analysis/plugin/watch/function_hooks.h"
#include "analysis/plugin/watch/library_calls.h"
#include "harness/codec.h"
#include "model/tripwires.h"

namespace grader {
namespace {

std::vector<llvm::CallBase*> calls_in(llvm::Function& function) {
    std::vector<llvm::CallBase*> calls;
    for (llvm::Instruction& step : llvm::instructions(function)) {
        if (auto* call = llvm::dyn_cast<llvm::CallBase>(&step)) calls.push_back(call);
    }
    return calls;
}

void follow_unchecked_reads(llvm::Module& module) {
    for (llvm::Function& function : module) {
        for (llvm::CallBase* call : calls_in(function)) {
            const std::optional<LibraryRead> read = read_by(*call);
            if (!read || read->is_checked || read->targets.empty()) continue;
            llvm::IRBuilder<> after(place_after(*call));
            if (read->stream != nullptr) {
                call_hook(after, streamed_symbol, {read->stream});
                continue;
            }
            llvm::Value* has_failed = after.CreateICmpSLT(call, after.getInt32(read->targets.size()));
            call_hook(after, scanned_symbol, {after.CreateZExt(has_failed, after.getInt32Ty())});
        }
    }
}

/// Null unless it is one of the student's.
const WatchPlan::Function* planned_as(llvm::Function& function, const WatchPlan& plan) {
    for (const llvm::CallBase* call : calls_in(function)) {
        if (call->getCalledOperand()->getName() != tripwire_symbol) continue;
        const auto* wire = llvm::dyn_cast<llvm::ConstantInt>(call->getArgOperand(0));
        const auto found =
            plan.by_tripwire.find(wire != nullptr ? static_cast<int>(wire->getZExtValue()) : -1);
        if (found != plan.by_tripwire.end()) return &found->second;
    }
    return nullptr;
}

/// A conversion that loses a value is no error, so the code goes on. In the student's own, it tells the
/// watcher.
void soften_conversion_checks(llvm::Function& function, bool is_students) {
    for (llvm::CallBase* call : calls_in(function)) {
        if (!call->getCalledOperand()->getName().starts_with("__ubsan_handle_implicit_conversion")) continue;
        llvm::BasicBlock* handler = call->getParent();
        if (llvm::isa<llvm::UnreachableInst>(handler->getTerminator())) {
            const llvm::Instruction* check = handler->getSinglePredecessor()->getTerminator();
            handler->getTerminator()->eraseFromParent();
            llvm::IRBuilder<>(handler).CreateBr(
                check->getSuccessor(check->getSuccessor(0) == handler ? 1 : 0));
        }
        llvm::IRBuilder<> before(call);
        if (is_students)
            call_hook(before, llvm::Twine(watch_hook_prefix) + "narrowed",
                      llvm::SmallVector<llvm::Value*>(call->args()));
        call->eraseFromParent();
    }
}

/// They would give the streams a buffer, and then no line could be told from the next.
void drop_buffering(llvm::Function& function) {
    for (llvm::CallBase* call : calls_in(function)) {
        if (call->getCalledOperand()->getName() == "_ZNSt8ios_base15sync_with_stdioEb")
            call->setArgOperand(0, llvm::ConstantInt::getTrue(function.getContext()));
    }
}

void tell_of_globals(llvm::Module& module, llvm::Value* unit) {
    llvm::GlobalVariable* annotations = module.getNamedGlobal("llvm.global.annotations");
    if (annotations == nullptr) return;
    llvm::LLVMContext& context = module.getContext();
    llvm::Function* teller =
        llvm::Function::Create(llvm::FunctionType::get(llvm::Type::getVoidTy(context), /*isVarArg=*/false),
                               llvm::GlobalValue::InternalLinkage, "grader.globals", module);
    llvm::IRBuilder<> at(llvm::BasicBlock::Create(context, "", teller));
    for (const llvm::Use& each : annotations->getInitializer()->operands()) {
        const auto* annotation = llvm::cast<llvm::Constant>(each.get());
        if (const std::optional<int> number = number_in_annotation(*annotation->getOperand(1)))
            call_hook(at, llvm::Twine(watch_hook_prefix) + "global",
                      {unit, at.getInt32(*number), annotation->getOperand(0)});
    }
    at.CreateRetVoid();
    annotations->eraseFromParent();
    constexpr int before_initialisers = 200;
    llvm::appendToGlobalCtors(module, teller, before_initialisers);
}

llvm::GlobalVariable* new_global(llvm::Module& module, llvm::StringRef bytes) {
    llvm::Constant* contents = llvm::ConstantDataArray::getString(module.getContext(), bytes);
    auto* global = new llvm::GlobalVariable(module, contents->getType(), /*isConstant=*/false,
                                            llvm::GlobalValue::PrivateLinkage, contents);
    global->setAlignment(llvm::Align(alignof(MapHeader)));
    return global;
}

void watch_module(llvm::Module& module, const WatchPlan& plan) {
    UnitMap map = plan.map;
    // The map is whole only once the hooks that point to it are in.
    llvm::GlobalVariable* unit = new_global(module, "");
    for (llvm::Function& function : module) {
        const WatchPlan::Function* planned = planned_as(function, plan);
        soften_conversion_checks(function, planned != nullptr);
        drop_buffering(function);
        if (planned != nullptr) add_hooks(function, *planned, unit, map);
    }
    tell_of_globals(module, unit);
    harness::Writer out;
    harness::encode(out, map);
    const MapHeader header{.size = std::ssize(out.bytes())};
    unit->replaceAllUsesWith(
        new_global(module, std::string(reinterpret_cast<const char*>(&header), sizeof header) + out.bytes()));
    unit->eraseFromParent();
}

}  // namespace

void tell_failed_reads(clang::CodeGenOptions& options) { add_module_pass(options, follow_unchecked_reads); }

void tell_watcher(clang::CompilerInstance& compiler, std::shared_ptr<const WatchPlan> plan) {
    // Here, and not by a flag, so that a compiler which is already waiting can be used.
    for (const clang::SanitizerMask check : {clang::SanitizerKind::ImplicitSignedIntegerTruncation,
                                             clang::SanitizerKind::ImplicitUnsignedIntegerTruncation})
        compiler.getLangOpts().Sanitize.set(check, true);
    add_module_pass(compiler.getCodeGenOpts(),
                    [plan = std::move(plan)](llvm::Module& module) { watch_module(module, *plan); });
}

}  // namespace grader
