// Methods of constant strings have exact results.
class Main {
  public static void main(String[] args) {
    String path = " /usr/lib/libz.so ".trim();
    //~ assertion_free [] assert path.lastIndexOf('/') == 4;
    assert path.lastIndexOf('/') == 8;
    //~ assertion_free [] assert path.replace("lib", "").equals("/usr//libz.so");
    assert path.replace("lib", "").equals("/usr//z.so");
    //~ assertion_free [] assert "a".compareTo("c") == -1;
    assert "a".compareTo("c") == -2;
    //~ assertion_free [] assert "Aa".hashCode() != "BB".hashCode();
    assert "Aa".hashCode() == "BB".hashCode();
    //~ assertion_free [] assert String.join("-", "a", null).equals("a-");
    assert String.join("-", "a", null).equals("a-null");
  }
}
