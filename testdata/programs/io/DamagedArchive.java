// An archive may lie about its sizes, and hold any comment.
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

class Main {
  static final String TOO_MANY_ENTRIES =
      "504b03041400000008000000210060858f39050000001e0000000100000061aba8c00700504b0102140314000000080000002100"
      + "60858f39050000001e00000001000000000000000000000080010000000061504b06062c000000000000002d002d000000000000"
      + "000000000000300000000000000030000000002f000000000000002400000000000000504b060700000000530000000000000001"
      + "000000504b050600000000ffffffff2f000000240000000000";
  static final String BAD_COMMENT =
      "504b03041400000008000000210060858f39050000001e0000000100000061aba8c00700504b0102140314000000080000002100"
      + "60858f39050000001e00000001000000010000000000000080010000000061ff504b050600000000010001003000000024000000"
      + "0000";
  static final String LONGER_THAN_IT_SAYS =
      "504b03041400000008000000210060858f39050000001e0000000100000061aba8c00700504b0102140314000000080000002100"
      + "60858f39050000000100000001000000000000000000000080010000000061504b050600000000010001002f0000002400000000"
      + "00";

  static File save(String content) throws IOException {
    File file = File.createTempFile("damaged", ".zip");
    file.deleteOnExit();
    try (FileOutputStream out = new FileOutputStream(file)) {
      out.write(HexFormat.of().parseHex(content));
    }
    return file;
  }

  static ZipFile open(File file) throws IOException {
    try {
      return new ZipFile(file);
      //~ exception_free [] } catch (IllegalArgumentException | ArrayIndexOutOfBoundsException e) {
    } catch (IllegalArgumentException | ArrayIndexOutOfBoundsException | NegativeArraySizeException e) {
      return null;
    }
  }

  static ZipEntry find(ZipFile archive) {
    try {
      return archive.getEntry("a");
      //~ exception_free [] } catch (NumberFormatException e) {
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  static void read(String content) throws IOException {
    ZipFile archive = open(save(content));
    ZipEntry entry = archive == null ? null : find(archive);
    if (entry == null) return;
    InputStream in = archive.getInputStream(entry);
    in.read(new byte[20]);
    //~ exception_free [] byte[] rest = new byte[in.available()];
    byte[] rest = new byte[Math.max(in.available(), 0)];
  }

  public static void main(String[] args) throws IOException {
    read(TOO_MANY_ENTRIES);
    read(BAD_COMMENT);
    read(LONGER_THAN_IT_SAYS);
  }
}
