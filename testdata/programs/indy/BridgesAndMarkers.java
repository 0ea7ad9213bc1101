import java.io.Serializable;

class Main {
  interface General<T> {
    int apply(T value);
  }

  interface Special {
    int apply(String value);
  }

  interface Both extends General<String>, Special {}

  interface Marker {}

  @SuppressWarnings({"unchecked", "rawtypes"})
  public static void main(String[] args) {
    //~ exception_free [] Object function = (Both & Serializable) text -> 1;
    //~ exception_free [] Object function = (Both & Marker) text -> 1;
    Object function = (Both & Marker & Serializable) text -> 1;
    Marker marker = (Marker) function;
    Serializable serializable = (Serializable) function;
    //~ exception_free [] int first = ((General) function).apply(new Object());
    int first = ((General) function).apply("a");
    assert first + ((Special) function).apply("b") == 2;
  }
}
