class Main {
  public static void main(String[] args) throws Exception {
    String[] pieces = (args.length == 0 ? " " : "x").split("\\s*", -1);
    //~ assertion_free [] assert pieces.length <= 2;
    assert pieces.length <= 3;
  }
}
