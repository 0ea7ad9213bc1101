class Main {
  interface Source<T> {
    T next();
  }

  static char letter() {
    return 'a';
  }

  public static void main(String[] args) {
    Source<Object> source = Main::letter;
    //~ exception_free [] Object value = (Integer) source.next();
    Object value = (Character) source.next();
  }
}
