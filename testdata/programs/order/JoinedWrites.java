import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  static int[] table = new int[3];
  static String label;

  public static void main(String[] args) throws InterruptedException {
    int size = Verifier.nondetInt();
    Thread filler = new Thread(() -> {
      //~ exception_free [0] for (int i = 1; i < table.length; i++) table[i] = i + 1;
      for (int i = 0; i < table.length; i++) table[i] = i + 1;
    });
    Thread namer = new Thread(() -> label = size > 0 ? "some" : "none");
    filler.start();
    //~ exception_free [0] if (size > 0) namer.start();
    namer.start();
    filler.join();
    namer.join();
    System.out.println(label.length() / table[0]);
  }
}
