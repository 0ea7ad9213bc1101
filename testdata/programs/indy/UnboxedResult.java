class Main {
  interface Source {
    double next();
  }

  static class Holder<T> {
    T value;

    T get() {
      return value;
    }
  }

  @SuppressWarnings({"unchecked", "rawtypes"})
  public static void main(String[] args) {
    Holder<Integer> holder = new Holder<>();
    //~ exception_free [] holder.value = null;
    //~ exception_free [] ((Holder) holder).value = "three";
    holder.value = 3;
    Source source = holder::get;
    assert source.next() == 3.0;
  }
}
