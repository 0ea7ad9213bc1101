// Javadoc lets a JDK be off by one ulp in a sine.
// unproven: JDKs and processors may differ in the last bit
class Main {
  public static void main(String[] args) {
    assert Math.sin(1) == 0.8414709848078965;
  }
}
