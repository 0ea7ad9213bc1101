import java.time.*;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.TimeUnit;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    long given = Verifier.nondetLong();
    //~ exception_free [9223372036854775807] Instant then = Instant.ofEpochSecond(given);
    Instant then = Instant.ofEpochMilli(given);
    System.out.println(then.toEpochMilli());
    Instant now = Instant.now();
    //~ exception_free [0] Instant expiry = now.plus(1, ChronoUnit.MONTHS);
    Instant expiry = now.plus(30, ChronoUnit.DAYS);
    Duration left = Duration.between(now, expiry);
    assert !left.isNegative();
    //~ exception_free [9223372036854775807] System.out.println(Duration.between(then, now).toNanos());
    System.out.println(Duration.between(then, now).toHours());
    //~ exception_free [0] System.out.println(LocalDate.from(then));
    System.out.println(LocalDate.from(then.atZone(ZoneId.systemDefault())));
    //~ exception_free [0] System.out.println(left.dividedBy(args.length - args.length));
    System.out.println(left.dividedBy(3).toMillis());
    assert System.currentTimeMillis() + TimeUnit.DAYS.toMillis(3) > 0;
  }
}
