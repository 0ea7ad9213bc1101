// unproven: only Verifier and ObjectFactory are trusted in their package
class Main {
  public static void main(String[] args) {
    int share = 10 / org.sosy_lab.sv_benchmarks.Settings.parts;
  }
}
//// file: org/sosy_lab/sv_benchmarks/Settings.java
package org.sosy_lab.sv_benchmarks;

public class Settings {
  //~ exception_free [] public static int parts = 0;
  public static int parts = 2;
}
