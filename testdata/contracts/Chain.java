// A list may have any length.
// twin fails: Chain.length: assertion
import org.jprecheck.Verify;

class Chain {
  Chain next;
  @Verify int length() {
    int length = 0;
    for (Chain node = this; node != null && length < 9; node = node.next) length++;
    assert length >= 1; // twin: assert length < 5;
    return length;
  }
}
