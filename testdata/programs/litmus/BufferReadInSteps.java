// unproven: the JDK asks a StringBuffer for its length, and then for that many characters.
class Main {
  public static void main(String[] args) throws Exception {
    StringBuffer buffer = new StringBuffer("abc");
    new Thread(() -> buffer.setLength(0)).start();
    new StringBuilder().append(buffer);
  }
}
