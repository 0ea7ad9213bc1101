// since: 11
import java.time.*;
import java.util.concurrent.TimeUnit;

class NewerTimeCalls extends TimeValues {
  void step() {
    if (now("divide")) see(duration().dividedBy(duration()));
    if (now("truncate")) look(duration().truncatedTo(unit()));
    if (now("parts")) {
      Duration it = duration();
      see(it.toHoursPart());
      see(it.toSecondsPart());
      see(it.toMillisPart());
    }
    if (now("convert")) see(TimeUnit.values()[pick(7)].convert(duration()));
    if (now("unit")) see(TimeUnit.of(unit()).toChronoUnit());
    if (now("ofInstant")) {
      look(flip() ? LocalDate.ofInstant(instant(), zone()) : LocalTime.ofInstant(instant(), zone()));
    }
    if (now("steps")) look(LocalDate.EPOCH.datesUntil(LocalDate.ofEpochDay(pick(9)), Period.ofDays(pick(4))).count());
    if (now("dates")) { LocalDate first = date(); see(first.datesUntil(first.plusDays(pick(5) - 1)).count()); }
  }
}
