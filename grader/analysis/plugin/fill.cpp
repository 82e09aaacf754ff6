#include "analysis/plugin/fill.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

#include "analysis/plugin/module_pass.h"
#include "model/tripwires.h"

namespace grader {
namespace {

bool is_fill(const llvm::Instruction& step) {
    const llvm::MDNode* notes = step.getMetadata(llvm::LLVMContext::MD_annotation);
    return notes != nullptr && llvm::any_of(notes->operands(), [](const llvm::MDOperand& note) {
               return note.equalsStr("auto-init");
           });
}

void make_optional(llvm::Instruction& fill) {
    llvm::IRBuilder<> before(&fill);
    llvm::LoadInst* flag = before.CreateLoad(
        before.getInt8Ty(), fill.getModule()->getOrInsertGlobal(zero_fill_symbol, before.getInt8Ty()));
    flag->setNoSanitizeMetadata();
    llvm::Value* wants_zeros = before.CreateIsNotNull(flag);
    const auto or_zero = [&](llvm::Value* pattern) {
        return before.CreateSelect(wants_zeros, llvm::Constant::getNullValue(pattern->getType()), pattern);
    };
    if (auto* store = llvm::dyn_cast<llvm::StoreInst>(&fill)) {
        store->setOperand(0, or_zero(store->getValueOperand()));
    } else if (auto* set = llvm::dyn_cast<llvm::MemSetInst>(&fill)) {
        set->setValue(or_zero(set->getValue()));
    } else if (auto* copy = llvm::dyn_cast<llvm::MemCpyInst>(&fill)) {
        llvm::Value* to_clear = before.CreateSub(copy->getLength(), or_zero(copy->getLength()));
        llvm::IRBuilder<> after(fill.getNextNode());
        after.CreateMemSet(copy->getDest(), after.getInt8(0), to_clear, llvm::MaybeAlign());
    }
}

void make_fills_optional(llvm::Module& module) {
    std::vector<llvm::Instruction*> fills;
    for (llvm::Function& function : module) {
        for (llvm::Instruction& step : llvm::instructions(function)) {
            if (is_fill(step)) fills.push_back(&step);
        }
    }
    for (llvm::Instruction* fill : fills) make_optional(*fill);
}

}  // namespace

void heed_zero_fill(clang::CodeGenOptions& options) { add_module_pass(options, make_fills_optional); }

}  // namespace grader
