; An object is used before its constructor.
; jvm: java.lang.VerifyError
; verdict: invalid
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  new java/lang/Object
  invokevirtual java/lang/Object/hashCode()I
  pop
  return
.end method
