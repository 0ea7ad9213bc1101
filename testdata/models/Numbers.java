import java.math.*;
import java.util.*;

class Numbers extends Scenario {
  private Random random;
  private final BitSet bits = new BitSet();

  void start() { random = new Random(pick(1000)); }

  int length() { return 6; }

  private static long number() {
    long[] extremes = {Long.MIN_VALUE, Long.MAX_VALUE, 1L << 32, -(1L << 31)};
    return pick(10) == 0 ? extremes[pick(4)] : pick(41) - 20;
  }

  private static BigInteger big() { return BigInteger.valueOf(number()); }
  private static BigDecimal decimal() { return BigDecimal.valueOf(pick(400) - 200, pick(4) - 1); }
  private static RoundingMode mode() { return RoundingMode.values()[pick(8)]; }

  private static String numeral() {
    String[] all = {"", "-", "+7", "-0", "1.50", ".5", "1.", "1.-2", "x", "0x1F", "128", ".", "-.5"};
    return all[pick(all.length)];
  }

  private static void show(BigInteger value) {
    see(value.signum());
    see(value.longValue());
  }

  private static void show(BigDecimal value) {
    show(value.unscaledValue());
    see(value.scale());
  }

  void step() {
    if (now("nextInt")) see(random.nextInt(flip() ? index() : 1500000000));
    if (now("nextLong")) see(random.nextLong());
    if (now("nextDouble")) see(random.nextDouble());
    if (now("nextFloat")) see(random.nextFloat());
    if (now("nextBoolean")) see(random.nextBoolean());
    if (now("setBit")) { bits.set(index()); bits.flip(index()); see(bits.toString()); }
    if (now("setBits"))
      { bits.set(index(), index(), flip()); see(bits.cardinality()); see(bits.length()); }
    if (now("previousBit")) see(bits.previousSetBit(index() - 1) * 100 + bits.previousClearBit(index() - 1));
    if (now("flipBits")) { bits.flip(index(), index()); see(bits.get(index(), index()).toString()); }
    if (now("copyBits")) {
      BitSet copy = (BitSet) bits.clone();
      copy.clear(index());
      see(copy.equals(bits));
      see(copy.intersects(bits));
    }
    if (now("nextBit")) see(bits.nextSetBit(index()) * 100 + bits.nextClearBit(index()));
    if (now("add")) show(big().add(big()).subtract(big()));
    if (now("multiply")) show(big().multiply(big()));
    if (now("divide")) show(big().divide(big()));
    if (now("remainder")) show(big().remainder(big()));
    if (now("mod")) show(big().mod(big()));
    if (now("pow")) show(big().pow(pick(70) - 1));
    if (now("gcd")) show(big().gcd(big()));
    if (now("shift")) show(big().shiftLeft(pick(70)).shiftRight(pick(70)));
    if (now("compare")) see(big().compareTo(big()));
    if (now("exact")) see(big().intValueExact() + big().longValueExact() + big().bitLength());
    if (now("parse")) show(new BigInteger(numeral()));
    if (now("parseDecimal")) show(new BigDecimal(numeral()));
    if (now("addDecimals")) show(decimal().add(decimal()).multiply(decimal()));
    if (now("divideDecimals")) show(decimal().divide(decimal(), pick(4) - 1, mode()));
    if (now("setScale")) show(decimal().setScale(pick(4) - 1, mode()));
    if (now("compareDecimals")) see(decimal().compareTo(decimal()) + decimal().intValue());
    if (now("boxes"))
      see(Long.valueOf(number()).hashCode() + Short.valueOf((short) number()).compareTo((short) 3));
    if (now("decodeBox")) see(Byte.decode(numeral()).intValue());
    if (now("doubleBox"))
      see(Double.valueOf(pick(2) * -0.0 / pick(2)).equals(flip() ? Double.NaN : 0.0));
    if (now("enumValueOf"))
      see(Color.valueOf(flip() ? "GREEN" : Builders.string()).compareTo(Color.RED));
  }
}
