// unproven: a second read by a race may see an older value (JLS 17.4, table 17.4-D)
class Main {
  static String name;

  public static void main(String[] args) {
    new Thread(() -> name = "set").start();
    if (name != null) System.out.println(name.length());
  }
}
