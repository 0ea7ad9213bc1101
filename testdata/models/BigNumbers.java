import java.math.*;

class BigNumbers extends Scenario {
  void start() {}

  int length() { return 12; }

  static String digits(int count) {
    StringBuilder text = new StringBuilder();
    int style = pick(5);
    for (int i = 0; i < count; i++) text.append(style == 0 ? 9 : style == 1 && i > 0 ? 0 : pick(10));
    return text.toString();
  }

  static BigInteger big() {
    long[] extremes = {Long.MIN_VALUE, Long.MAX_VALUE, 1L << 62, -(1L << 62), 1L << 31, 0};
    int choice = pick(8);
    if (choice == 0) return BigInteger.valueOf(extremes[pick(6)]).add(BigInteger.valueOf(pick(3) - 1));
    if (choice == 1) return BigInteger.valueOf(extremes[pick(6)]);
    if (choice < 5) return BigInteger.valueOf(pick(41) - 20);
    return new BigInteger((flip() ? "-" : "") + digits(1 + pick(45)));
  }

  static BigDecimal decimal() {
    return new BigDecimal(flip() ? big() : BigInteger.valueOf(pick(2000) - 1000),
        pick(6) == 0 ? pick(60) - 30 : pick(5) - 1);
  }

  static RoundingMode mode() { return RoundingMode.values()[pick(8)]; }
  static MathContext context() { return new MathContext(pick(5) == 0 ? pick(40) : pick(6), mode()); }

  static String numeral() {
    String[] parts = {"", "", "-", "+", "0", "7", "12", ".", ".50", "e", "E-", "e+3", "e2", "x", " ", "_", "\u00e9"};
    return parts[pick(17)] + (flip() ? digits(pick(22)) : "") + parts[pick(17)] + parts[pick(17)];
  }

  static byte[] bytes() {
    byte[] bytes = new byte[pick(12)];
    for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (flip() ? pick(256) : pick(3) - 1);
    return bytes;
  }

  static void show(byte[] bytes) {
    see(bytes.length);
    for (byte b : bytes) see(b);
  }

  static void show(BigInteger value) {
    see(value.signum());
    see(value.toString());
  }

  static void show(BigDecimal value) {
    show(value.unscaledValue());
    see(value.scale());
    see(value.precision());
    see(value.toPlainString());
  }

  void step() {
    if (now("add")) show(big().add(big()));
    if (now("subtract")) show(big().subtract(big()));
    if (now("multiply")) show(big().multiply(big()).negate());
    if (now("divide")) for (BigInteger part : big().divideAndRemainder(big())) show(part);
    if (now("mod")) show(big().mod(big()));
    if (now("modPow")) show(big().modPow(big(), big()));
    if (now("modInverse")) show(big().modInverse(big()));
    if (now("pow")) show(big().pow(pick(9) - 1));
    if (now("gcd")) show(big().gcd(big()));
    if (now("shift")) show(big().shiftLeft(pick(200) - 70).shiftRight(pick(200) - 70));
    if (now("logic")) show(big().and(big()).xor(big()).or(big().andNot(big())).not());
    if (now("bits")) show(big().setBit(pick(90) - 1).flipBit(pick(90)).clearBit(pick(90)));
    if (now("counts")) { BigInteger n = big(); see(n.bitLength()); see(n.bitCount()); see(n.getLowestSetBit()); }
    if (now("testBit")) see(big().testBit(pick(150) - 1));
    if (now("compare")) see(big().compareTo(big()) + big().hashCode());
    if (now("primitives")) { BigInteger n = big(); see(n.longValue()); see(n.doubleValue()); see(n.floatValue()); }
    if (now("exact")) {
      BigInteger n = big();
      see(n.longValueExact());
      see(n.intValueExact());
      see(n.byteValueExact());
    }
    if (now("radix")) see(big().toString(pick(40)));
    if (now("parse")) show(new BigInteger(numeral(), flip() ? 10 : pick(38)));
    if (now("toBytes")) show(big().toByteArray());
    if (now("ofBytes")) show(flip() ? new BigInteger(bytes()) : new BigInteger(pick(4) - 1, bytes()));
    if (now("primes")) { BigInteger n = big(); see(n.isProbablePrime(100)); show(n.nextProbablePrime()); }
    if (now("parseDecimal")) see(new BigDecimal(numeral()).toString());
    if (now("parseChars")) see(new BigDecimal(numeral().toCharArray(), index(), index()).toString());
    if (now("ofDouble")) show(new BigDecimal((pick(200) - 100) / (double) pick(20) * (flip() ? 1 : 1e25)));
    if (now("valueOf")) show(BigDecimal.valueOf((pick(2000) - 1000) / 8.0));
    if (now("sums")) show(decimal().add(decimal()).subtract(decimal()).multiply(decimal()));
    if (now("roundedSum"))
        show(flip() ? decimal().add(decimal(), context()) : decimal().subtract(decimal(), context()));
    if (now("roundedProduct")) show(decimal().multiply(decimal(), context()));
    if (now("round")) show(flip() ? decimal().round(context()) : decimal().abs(context()));
    if (now("divideAt")) show(decimal().divide(decimal(), pick(30) - 5, mode()));
    if (now("divideOld")) show(decimal().divide(decimal(), pick(10) - 1));
    if (now("divideExactly")) show(decimal().divide(flip() ? decimal() : BigDecimal.valueOf(5L << pick(40), pick(4))));
    if (now("divideRounded")) show(decimal().divide(decimal(), context()));
    if (now("integral")) for (BigDecimal part : decimal().divideAndRemainder(decimal())) show(part);
    if (now("integralRounded")) for (BigDecimal part : decimal().divideAndRemainder(decimal(), context())) show(part);
    if (now("setScale")) show(decimal().setScale(pick(30) - 8, mode()));
    if (now("powDecimal")) show(flip() ? decimal().pow(pick(6) - 1) : decimal().pow(pick(25) - 12, context()));
    if (now("move")) show(decimal().movePointLeft(pick(9) - 4).scaleByPowerOfTen(pick(9) - 4).movePointRight(pick(3)));
    if (now("strip")) show(decimal().stripTrailingZeros());
    if (now("print")) { BigDecimal n = decimal(); see(n.toString()); see(n.toEngineeringString()); see(n.hashCode()); }
    if (now("order")) see(decimal().compareTo(decimal()) + decimal().max(decimal()).intValue());
    if (now("floats")) { BigDecimal n = decimal(); see(n.doubleValue()); see(n.floatValue()); }
    if (now("whole")) { BigDecimal n = decimal(); show(n.toBigInteger()); see(n.longValueExact()); }
    if (now("hugeScale")) see(BigDecimal.valueOf(pick(3), Integer.MAX_VALUE).scaleByPowerOfTen(pick(3) - 1).signum());
    if (now("context")) see(new MathContext(context().toString() + (pick(4) == 0 ? "x" : "")).toString());
  }
}
