// unproven: the array may shrink after an append has made room.
class Main {
  public static void main(String[] args) throws Exception {
    StringBuilder text = new StringBuilder();
    new Thread(text::trimToSize).start();
    text.append("abc");
  }
}
