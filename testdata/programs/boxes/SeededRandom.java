import java.util.*;

class Main {
  public static void main(String[] args) {
    Random random = new Random(7);
    //~ assertion_free [] assert random.nextInt(10) != new Random(7).nextInt(10);
    assert random.nextInt(10) == new Random(7).nextInt(10);
    int[] faces = new int[6];
    //~ exception_free [] faces[new Random().nextInt(0)]++;
    faces[new Random().nextInt(6)]++;
  }
}
