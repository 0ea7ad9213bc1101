import org.sosy_lab.sv_benchmarks.Verifier;

/** Counts any number of scores in buckets of ten. No input makes it fail. */
public class Histogram {
  public static void main(String[] args) {
    int[] buckets = new int[11];
    while (Verifier.nondetBoolean()) {
      int score = Verifier.nondetInt();
      if (score >= 0 && score <= 100) {
        int bucket = score / 10;
        assert bucket <= 10;
        buckets[bucket]++;
      }
    }
    System.out.println("full marks: " + buckets[10]);
  }
}
