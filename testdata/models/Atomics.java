import java.util.concurrent.atomic.*;

class Atomics extends Scenario {
  private final AtomicInteger number = new AtomicInteger();
  private final AtomicReference<Color> color = new AtomicReference<>();
  private final LongAdder adder = new LongAdder();
  private AtomicLongArray numbers;

  void start() { numbers = new AtomicLongArray(index()); }

  void show() { see(number + " " + color + " " + adder + " " + numbers); }

  void step() {
    if (now("getAndUpdate")) see(number.getAndUpdate(it -> pick(3) == 0 ? number.incrementAndGet() : called(it)));
    if (now("accumulateAndGet")) see(number.accumulateAndGet(index(), (it, other) -> called(it) + other));
    if (now("weak")) see(number.weakCompareAndSet(pick(2), 3));
    if (now("updateColor")) see(color.updateAndGet(it -> Color.values()[pick(3)]));
    if (now("add")) adder.add(index());
    if (now("sumThenReset")) see(adder.sumThenReset());
    if (now("addAndGet")) see(numbers.addAndGet(index(), 2));
    if (now("compareAndSet")) see(numbers.compareAndSet(index(), 2, 5));
    if (now("getAndAccumulate")) see(numbers.getAndAccumulate(index(), 4, (it, other) -> called(1) + it + other));
  }
}
