class Main {
  static int trace;

  static class Part {
    final int id;

    Part(int id) {
      this.id = id;
    }

    @Override
    public boolean equals(Object other) {
      trace = trace * 10 + id;
      return true;
    }

    @Override
    public int hashCode() {
      trace = trace * 10 + id;
      return id;
    }
  }

  record Pair(Part first, Part second) {}

  public static void main(String[] args) {
    Pair pair = new Pair(new Part(1), new Part(2));
    assert pair.hashCode() == 33;
    pair.equals(new Pair(new Part(3), new Part(4)));
    //~ assertion_free [] assert trace == 1212;
    assert trace == 1221;
  }
}
