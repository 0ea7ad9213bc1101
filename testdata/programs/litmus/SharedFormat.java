// unproven: a NumberFormat keeps the digits that it is printing in a field
import java.text.NumberFormat;

class Main {
  public static void main(String[] args) {
    NumberFormat format = NumberFormat.getInstance();
    new Thread(() -> {
      if (args.length == 1234) format.format(12.5);
    }).start();
    format.format(1234567.25);
  }
}
