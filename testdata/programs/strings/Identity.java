// Equal strings that the library makes need not be one object, and need not be two.
class Main {
  public static void main(String[] args) {
    String word = "ab";
    String copy = new String(word);
    //~ assertion_free [] assert copy == word;
    //~ assertion_free [] assert new String() == new String();
    //~ assertion_free [] assert copy.intern() == copy;
    //~ assertion_free [] assert copy.intern() != word;
    //~ assertion_free [] assert word.substring(0) != word;
    //~ assertion_free [] assert "a".repeat(2) == "a".repeat(2);
    //~ assertion_free [] assert Integer.toString(12) == "12";
    assert copy.equals(word);
  }
}
