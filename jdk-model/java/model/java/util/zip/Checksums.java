//# for $Name $function $start: CRC32 crc32 0, CRC32C crc32c 0, Adler32 adler32 1
package model.java.util.zip;

import model.jprecheck.Bytes;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class $Name implements Checksum {
  private int checksum = $start;

  public $Name() {}

  public long getValue() { return checksum & 0xFFFFFFFFL; }
  public void reset() { checksum = $start; }
  public void update(int value) { checksum = Bytes.$function(checksum, Model.stringOf((char) (value & 0xFF))); }

  public void update(java.nio.ByteBuffer buffer) {
    Fail.ifSubclass(this, $Name.class);
    update(Bytes.drain(buffer));
  }

  public void update(byte[] bytes) {
    // Only from JDK 9 on does it call the method that a subclass may override.
    Fail.ifSubclass(this, $Name.class);
    update(bytes, 0, bytes.length);
  }

  public void update(byte[] bytes, int from, int count) {
    if (Fail.outside(from, count, bytes.length)) throw Fail.arrayIndex();
    checksum = Bytes.$function(checksum, Bytes.text(bytes, from, count));
  }
}
