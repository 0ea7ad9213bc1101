package model.java.nio.charset;

final class SomeDecoder extends CharsetDecoder {
  SomeDecoder(Charset charset) { super(charset); }
}
