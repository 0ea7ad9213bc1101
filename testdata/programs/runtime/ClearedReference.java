import java.lang.ref.*;

class Main {
  public static void main(String[] args) {
    Reference<String> cached = new WeakReference<>(new String("value"));
    //~ exception_free [] cached.clear(); cached.get().length();
    String value = cached.get();
    //~ assertion_free [] assert cached.refersTo("other");
    assert !cached.isEnqueued();
    StackTraceElement[] trace = new Error().getStackTrace();
    //~ exception_free [] trace[trace.length].getMethodName();
    for (StackTraceElement frame : trace) frame.getMethodName().length();
  }
}
