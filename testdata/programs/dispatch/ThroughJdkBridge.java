// Comparable.compareTo reaches Integer.compareTo through a bridge of the JDK, which casts.
class Main {
  @SuppressWarnings({"rawtypes", "unchecked"})
  public static void main(String[] args) {
    Comparable one = Integer.valueOf(1);
    //~ exception_free [] Object other = "2";
    Object other = Integer.valueOf(2);
    assert one.compareTo(other) < 0;
  }
}
