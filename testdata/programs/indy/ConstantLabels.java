// release: 21
class Main {
  static int rank(String word) {
    return switch (word) {
      case null -> 0;
      case "one" -> 1;
      case String other -> 2;
    };
  }

  static int rank(Character letter) {
    return switch (letter) {
      case 'a' -> 1;
      case Character other -> 2;
    };
  }

  static int rank(Integer number) {
    return switch (number) {
      case 7 -> 1;
      case Integer other -> 2;
    };
  }

  public static void main(String[] args) {
    assert rank((String) null) == 0 && rank("one") == 1 && rank("two") == 2;
    assert rank(Character.valueOf('a')) == 1 && rank(Character.valueOf('b')) == 2;
    //~ assertion_free [] Integer number = 8;
    //~ exception_free [] Integer number = null;
    Integer number = 7;
    assert rank(number) == 1;
  }
}
