// The toString of Object calls hashCode.
class Main {
  static class Bucket {
    int size;

    Bucket resized(int size) {
      this.size = size;
      return this;
    }

    public int hashCode() {
      return 31 % size;
    }
  }

  public static void main(String[] args) {
    //~ exception_free [] Bucket bucket = new Bucket();
    Bucket bucket = new Bucket().resized(3);
    assert !bucket.toString().isEmpty();
  }
}
