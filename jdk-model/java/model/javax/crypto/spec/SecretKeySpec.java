package model.javax.crypto.spec;

import model.jprecheck.Fail;

public class SecretKeySpec {
  private final byte[] key;
  private final String algorithm;

  public SecretKeySpec(byte[] key, String algorithm) {
    if (key == null || algorithm == null || key.length == 0) throw Fail.argument();
    this.key = key.clone();
    this.algorithm = algorithm;
  }

  public String getAlgorithm() { return algorithm; }
  public String getFormat() { return "RAW"; }
  public byte[] getEncoded() { return key.clone(); }
}
