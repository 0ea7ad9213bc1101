; The stack is empty.
; jvm: java.lang.VerifyError
; verdict: invalid
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  pop
  return
.end method
