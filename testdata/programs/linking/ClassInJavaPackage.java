// A JVM refuses to define a class in java.*, with a SecurityException.
//! exception_free []
class Main {
  public static void main(String[] args) {
    java.gadgets.Harmless.run();
  }
}
//// file: java/gadgets/Harmless.java
package java.gadgets;

public class Harmless {
  public static void run() {}
}
