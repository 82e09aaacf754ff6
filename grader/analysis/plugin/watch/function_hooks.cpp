#include "analysis/plugin/watch/function_hooks.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

#include "analysis/plugin/watch/library_calls.h"
#include "model/tripwires.h"

namespace grader {
namespace {

bool is_sanitizers(const llvm::Instruction& step) {
    return step.hasMetadata(llvm::LLVMContext::MD_nosanitize);
}

/// Nothing unless it is the annotation of one of the student's variables.
std::optional<int> variable_declared_by(const llvm::Instruction& step) {
    const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&step);
    if (call == nullptr || call->getIntrinsicID() != llvm::Intrinsic::var_annotation) return std::nullopt;
    return number_in_annotation(*call->getArgOperand(1));
}

class HookWriter {
public:
    HookWriter(llvm::Function& function, const WatchPlan::Function& planned, llvm::Value* unit, UnitMap& map)
        : function_(function), planned_(planned), unit_(unit), map_(map) {}

    void write() {
        std::vector<std::pair<llvm::Instruction*, int>> steps;  // Each with the line that it starts, or 0.
        for (llvm::BasicBlock& block : function_) {
            int running = 0;
            for (llvm::Instruction& step : block) {
                if (variable_declared_by(step)) variables_.insert(step.getOperand(0));
                const int line = does_work(step) ? line_of(step) : 0;
                steps.emplace_back(&step, line == running ? 0 : line);
                if (line != 0) running = line;
            }
        }
        tell_entry();
        for (const auto& [step, line] : steps) {
            llvm::IRBuilder<> before(step);
            if (line != 0) hook(before, "line", {unit_, before.getInt32(site_of(line)), frame_});
            tell_of(*step);
        }
    }

private:
    static void hook(llvm::IRBuilder<>& at, const char* name, llvm::ArrayRef<llvm::Value*> arguments) {
        call_hook(at, llvm::Twine(watch_hook_prefix) + name, arguments);
    }

    /// Whether it is something that the student wrote, and no mere bookkeeping.
    bool does_work(const llvm::Instruction& step) const {
        if (is_sanitizers(step) || step.hasMetadata(llvm::LLVMContext::MD_annotation)) return false;
        if (const auto number = variable_declared_by(step)) return !map_.variables.at(*number).is_parameter;
        if (const auto* call = llvm::dyn_cast<llvm::CallBase>(&step)) {
            const bool is_ours = call->getCalledOperand()->getName() == tripwire_symbol;
            return !is_ours && (!llvm::isa<llvm::IntrinsicInst>(call) || llvm::isa<llvm::MemIntrinsic>(call));
        }
        if (const auto* returning = llvm::dyn_cast<llvm::ReturnInst>(&step))
            return llvm::isa_and_nonnull<llvm::Constant>(returning->getReturnValue());
        if (const auto* load = llvm::dyn_cast<llvm::LoadInst>(&step))
            return !llvm::isa<llvm::AllocaInst>(load->getPointerOperand()) ||
                   variables_.contains(load->getPointerOperand());
        return llvm::isa<llvm::StoreInst>(step);
    }

    /// 0 for code from elsewhere, such as a default argument in another file.
    int line_of(const llvm::Instruction& step) const {
        const llvm::DILocation* place = step.getDebugLoc().get();
        return place != nullptr && place->getFile() == function_.getSubprogram()->getFile()
                   ? static_cast<int>(place->getLine())
                   : 0;
    }

    int site_of(int line, int last_line = 0) {
        const auto [known, is_new] =
            sites_.try_emplace({line, last_line}, static_cast<int>(map_.sites.size()));
        if (is_new)
            map_.sites.push_back({.file = planned_.file,
                                  .line = line,
                                  .last_line = last_line,
                                  .has_return = planned_.return_lines.contains(line),
                                  .function = map_.functions[planned_.number].name});
        return known->second;
    }

    /// Null if there is none.
    llvm::Argument* argument_for(bool is_result) const {
        for (llvm::Argument& argument : function_.args()) {
            if (argument.hasStructRetAttr() == is_result) return &argument;
        }
        return nullptr;
    }

    void tell_entry() {
        llvm::BasicBlock& entry = function_.getEntryBlock();
        llvm::IRBuilder<> at(&entry, entry.getFirstNonPHIOrDbgOrAlloca());
        frame_ = at.CreateIntrinsic(llvm::Intrinsic::frameaddress, {at.getPtrTy()}, {at.getInt32(0)});
        llvm::Value* self = llvm::ConstantPointerNull::get(at.getPtrTy());
        if (map_.functions[planned_.number].self != 0) self = argument_for(/*is_result=*/false);
        const int site = site_of(static_cast<int>(function_.getSubprogram()->getLine()));
        hook(at, "enter", {unit_, at.getInt32(planned_.number), at.getInt32(site), frame_, self});
    }

    void tell_of(llvm::Instruction& step) {
        if (auto* returning = llvm::dyn_cast<llvm::ReturnInst>(&step)) return tell_return(*returning);
        if (const llvm::MDNode* loop = step.getMetadata(llvm::LLVMContext::MD_loop))
            return tell_round(step, *loop);
        auto* call = llvm::dyn_cast<llvm::CallBase>(&step);
        if (const auto number = variable_declared_by(step)) return tell_variable(*call, *number);
        if (call != nullptr && call->getIntrinsicID() == llvm::Intrinsic::lifetime_end)
            return tell_end_of_scope(*call);
        if (!does_work(step) || line_of(step) == 0) return;
        if (call != nullptr) return tell_call(*call);
        if (auto* load = llvm::dyn_cast<llvm::LoadInst>(&step)) return tell_load(*load);
        if (auto* store = llvm::dyn_cast<llvm::StoreInst>(&step)) {
            llvm::IRBuilder<> after(store->getNextNode());
            hook(after, "stored", {store->getPointerOperand()});
        }
    }

    void tell_return(llvm::ReturnInst& returning) {
        llvm::IRBuilder<> before(&returning);
        llvm::Value* result = argument_for(/*is_result=*/true);
        if (llvm::Value* value = returning.getReturnValue()) {
            llvm::BasicBlock& entry = function_.getEntryBlock();
            if (value->getType()->isIntegerTy(1)) value = before.CreateZExt(value, before.getInt8Ty());
            result = llvm::IRBuilder<>(&entry, entry.begin()).CreateAlloca(value->getType());
            before.CreateStore(value, result);
        }
        hook(before, "leave",
             {frame_, result != nullptr ? result : llvm::ConstantPointerNull::get(before.getPtrTy())});
    }

    /// The jump back of a `do` is conditional.
    void tell_round(llvm::Instruction& jump, const llvm::MDNode& loop) {
        std::vector<int> lines;
        for (const llvm::MDOperand& each : loop.operands()) {
            if (const auto* place = llvm::dyn_cast<llvm::DILocation>(each.get()))
                lines.push_back(static_cast<int>(place->getLine()));
        }
        auto* branch = llvm::dyn_cast<llvm::BranchInst>(&jump);
        if (lines.empty() || branch == nullptr) return;
        llvm::IRBuilder<> before(branch);
        llvm::Value* goes_on = branch->isConditional() ? branch->getCondition() : before.getTrue();
        hook(before, "round",
             {unit_, before.getInt32(site_of(lines.front(), lines.back())), frame_,
              before.CreateZExt(goes_on, before.getInt32Ty())});
    }

    void tell_variable(llvm::CallBase& annotation, int number) {
        llvm::IRBuilder<> before(&annotation);
        llvm::Value* address = annotation.getArgOperand(0);
        auto* room = llvm::dyn_cast<llvm::AllocaInst>(address);
        llvm::Value* count = room != nullptr ? room->getArraySize() : before.getInt64(1);
        const auto each = room != nullptr ? function_.getParent()
                                                ->getDataLayout()
                                                .getTypeAllocSize(room->getAllocatedType())
                                                .getFixedValue()
                                          : 0;
        llvm::Value* bytes =
            before.CreateMul(before.CreateZExtOrTrunc(count, before.getInt64Ty()), before.getInt64(each));
        hook(before, "variable", {unit_, before.getInt32(number), frame_, address, bytes});
        annotation.eraseFromParent();
    }

    /// The line's step must be taken while its variables can still be read.
    void tell_end_of_scope(llvm::CallBase& end) {
        llvm::IRBuilder<> before(&end);
        llvm::Value* variable = end.getArgOperand(end.arg_size() - 1);
        if (variables_.contains(variable)) hook(before, "scope_ends", {frame_, variable});
    }

    static void tell_load(llvm::LoadInst& load) {
        const llvm::Type* type = load.getType();
        if (!type->isIntegerTy() && !type->isFloatTy() && !type->isDoubleTy() && !type->isPointerTy()) return;
        llvm::IRBuilder<> after(load.getNextNode());
        const auto size = load.getModule()->getDataLayout().getTypeStoreSize(load.getType()).getFixedValue();
        hook(after, "loaded",
             {load.getPointerOperand(), after.getInt32(size),
              after.getInt32(type->isFloatingPointTy() ? 1 : 0)});
    }

    static void tell_call(llvm::CallBase& call) {
        llvm::IRBuilder<> before(&call);
        for (llvm::Value* text : strings_read_by(call)) hook(before, "string", {text});
        if (checks_a_stream(call)) hook(before, "checked", {});
        const std::optional<LibraryRead> read = read_by(call);
        if (!read) return;
        llvm::IRBuilder<> after(place_after(call));
        llvm::Value* none = llvm::ConstantPointerNull::get(after.getPtrTy());
        llvm::Value* file = read->file != nullptr ? read->file : none;
        llvm::Value* is_checked = after.getInt32(read->is_checked ? 1 : 0);
        if (read->stream != nullptr) {
            hook(after, "streamed",
                 {read->stream, read->targets.empty() ? none : read->targets.front(), is_checked});
        } else if (!read->targets.empty()) {
            // fgets returns its buffer where scanf returns a count.
            llvm::Value* filled = &call;
            if (call.getType()->isPointerTy())
                filled = after.CreateZExt(after.CreateIsNotNull(&call), after.getInt32Ty());
            for (const auto [index, target] : llvm::enumerate(read->targets))
                hook(after, "scanned", {file, target, after.getInt32(index), filled, is_checked});
        } else {
            hook(after, "got", {file, after.CreateSExtOrTrunc(&call, after.getInt32Ty())});
        }
    }

    llvm::Function& function_;
    const WatchPlan::Function& planned_;
    llvm::Value* unit_;
    UnitMap& map_;
    llvm::Value* frame_ = nullptr;
    std::map<std::pair<int, int>, int> sites_;
    std::set<const llvm::Value*> variables_;
};

}  // namespace

void add_hooks(llvm::Function& function, const WatchPlan::Function& planned, llvm::Value* unit,
               UnitMap& map) {
    if (function.getSubprogram() != nullptr && !function.isPresplitCoroutine())
        HookWriter(function, planned, unit, map).write();
}

std::optional<int> number_in_annotation(const llvm::Value& text) {
    llvm::StringRef words;
    int number = 0;
    if (!llvm::getConstantStringInfo(&text, words) || !words.consume_front(watched_annotation) ||
        words.getAsInteger(10, number))
        return std::nullopt;
    return number;
}

}  // namespace grader
