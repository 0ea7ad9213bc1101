; An array is passed as a string.
; jvm: java.lang.VerifyError
; verdict: invalid
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  aload_0
  invokevirtual java/lang/String/length()I
  pop
  return
.end method
