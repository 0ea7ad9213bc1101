import org.sosy_lab.sv_benchmarks.Verifier;

// One side may keep the turn.
class TurnsStarve {
  static int turn;

  public static void main(String[] args) {
    while (true) {
      if (turn == 0 || Verifier.nondetBoolean()) turn = 1 - turn;
    }
  }
}
