import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static String result;

  static int depth(int n) {
    return n <= 0 ? 0 : depth(n - 1) + 1;
  }

  public static void main(String[] args) throws InterruptedException {
    int n = Verifier.nondetInt();
    Thread worker = new Thread(() -> {
      //~ exception_free [2000000000] depth(n);
      //~ exception_free [2147483647] System.out.println(new long[Math.max(n, 0)].length);
      //~ exception_free [1] if (n == 1) throw new Error();
      depth(3);
      result = "done";
    });
    worker.start();
    worker.join();
    System.out.println(result.length());
  }
}
