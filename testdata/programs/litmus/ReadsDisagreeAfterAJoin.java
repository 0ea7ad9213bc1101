// unproven: each read may see either of two writes that nothing orders (JLS 17.4.5)
class Main {
  static String name;

  public static void main(String[] args) throws InterruptedException {
    Thread writer = new Thread(() -> name = "set");
    writer.start();
    name = null;
    writer.join();
    if (name != null) System.out.println(name.length());
  }
}
