class Main {
  interface Factory {
    String make(char[] letters);
  }

  public static void main(String[] args) {
    Factory factory = String::new;
    //~ exception_free [] char[] letters = null;
    char[] letters = {'a', 'b'};
    assert factory.make(letters).length() == 2;
  }
}
