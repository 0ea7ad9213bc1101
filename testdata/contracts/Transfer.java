// A transfer that is wrong only between an account and itself.
// twin fails: Transfer.move: to = from
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Transfer {
  int balance;
  @Verify static void move(Transfer from, Transfer to, int amount) {
    Contract.precondition(from != null && to != null && amount > 0);
    int total = Contract.old(from.balance + to.balance);
    int credited = to.balance + amount;
    from.balance -= amount;
    to.balance += amount; // twin: to.balance = credited;
    Contract.postcondition(from.balance + to.balance == total);
  }
}
