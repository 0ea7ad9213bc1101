import org.sosy_lab.sv_benchmarks.Verifier;

/** Picks a shard for a hash code. One hash code in four billion makes it fail. */
public class Shards {
  static String shardOf(int hash, String[] shards) {
    return shards[Math.abs(hash) % shards.length];
  }

  public static void main(String[] args) {
    String[] shards = {"north", "east", "west"};
    System.out.println(shardOf(Verifier.nondetInt(), shards));
  }
}
