package model.java.lang;

import model.jprecheck.Any;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

@SharedIdentity
public final class StackTraceElement {
  private final String className;
  private final String methodName;
  private final String fileName;
  private final int line;

  public StackTraceElement(String className, String methodName, String fileName, int line) {
    Fail.ifNull(className);
    Fail.ifNull(methodName);
    this.className = className;
    this.methodName = methodName;
    this.fileName = fileName;
    this.line = line;
  }

  /** A JVM may leave out any frames, and a program may have set others. */
  static StackTraceElement[] anyTrace() {
    StackTraceElement[] trace = new StackTraceElement[Any.natural()];
    for (int i = 0; i < trace.length; i++) {
      trace[i] = new StackTraceElement(Any.string(), Any.string(), Any.stringOrNull(), Model.anyInt());
    }
    return trace;
  }

  /** The executor calls this where it knows the library's frames. Those of a client follow, few or many. */
  static StackTraceElement[] traceOf(String[] classesAndMethods) {
    String file = Any.stringOrNull();
    int known = classesAndMethods.length / 2;
    StackTraceElement[] trace = new StackTraceElement[known + (Model.anyBoolean() ? 1 : 8)];
    for (int i = 0; i < trace.length; i++) {
      String owner = i < known ? classesAndMethods[2 * i] : "Client";
      String method = i < known ? classesAndMethods[2 * i + 1] : "run";
      trace[i] = new StackTraceElement(owner, method, file, Model.anyInt());
    }
    return trace;
  }

  public String getClassName() { return className; }
  public String getMethodName() { return methodName; }
  public String getFileName() { return fileName; }
  public int getLineNumber() { return line; }
  public boolean isNativeMethod() { return line == -2; }
  public int hashCode() { return Model.anyInt(); }
  public String toString() { return Any.nonEmptyString(); }
  public boolean equals(Object other) { return other instanceof StackTraceElement && Model.anyBoolean(); }

  //# for $name: getModuleName, getModuleVersion, getClassLoaderName
  public String $name() { return Any.stringOrNull(); }
  //# end
}
