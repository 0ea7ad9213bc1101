class Main {
  static int weigh(boolean flag, byte amount) {
    return flag ? amount : 0;
  }

  public static void main(String[] args) {
    boolean[] flags = null;
    byte[] amounts = {(byte) 200};
    for (int round = 0; round < 2; round++) {
      //~ assertion_free [] if (flags != null) assert weigh(flags[0], amounts[0]) == 200;
      if (flags != null) assert weigh(flags[0], amounts[0]) == -56;
      flags = new boolean[] {true};
    }
  }
}
