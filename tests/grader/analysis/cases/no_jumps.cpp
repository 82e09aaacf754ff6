#include <ucontext.h>

#include <csetjmp>

#define AGAIN goto again
void ask_goto(int n) {
again:
    if (--n > 9) goto again;  // [no-jumps] ask_goto
    if (--n > 5) AGAIN;       // [no-jumps] ask_goto
    void* target = &&again;
    if (--n > 2) goto* target;  // [no-jumps] ask_goto
    goto done;                  // [no-jumps] ask_goto
done:;
}

void ask_setjmp(std::jmp_buf top, sigjmp_buf other, void** raw, ucontext_t* context) {
    setjmp(top);                     // [no-jumps] ask_setjmp
    std::longjmp(top, 1);            // [no-jumps] ask_setjmp
    _longjmp(top, 1);                // [no-jumps] ask_setjmp
    sigsetjmp(other, 0);             // [no-jumps] ask_setjmp
    siglongjmp(other, 1);            // [no-jumps] ask_setjmp
    __builtin_setjmp(raw);           // [no-jumps] ask_setjmp
    __builtin_longjmp(raw, 1);       // [no-jumps] ask_setjmp
    getcontext(context);             // [no-jumps] ask_setjmp
    swapcontext(context, context);   // [no-jumps] ask_setjmp
    const auto resume = setcontext;  // [no-jumps] ask_setjmp
}

void leap(void*, int) asm("longjmp");
extern "C" void __longjmp_chk(void*, int);
void ask_declared_by_hand() {
    leap(nullptr, 1);           // [no-jumps] ask_declared_by_hand
    __longjmp_chk(nullptr, 1);  // [no-jumps] ask_declared_by_hand
}

void ask_assembly() {
    asm volatile("nop");  // [no-jumps] ask_assembly
}

asm("spin: jmp spin");  // [no-jumps] ask_file_scope
extern "C" void spin();
void ask_file_scope() { spin(); }

asm("nop");  // [no-jumps] review

namespace athletics {
int longjmp(int metres) { return metres; }
struct Event { void setcontext() {} };
}  // namespace athletics
int forwarded(int) asm("some_other_function");
int ask_innocent(int n) {
unused_label:
    athletics::Event().setcontext();
    switch (n) {
        case 0: break;
        default: return athletics::longjmp(n);
    }
    try { throw n; } catch (int) {}
    return forwarded(n);
}
