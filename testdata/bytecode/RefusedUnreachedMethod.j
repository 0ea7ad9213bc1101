; A method that never runs is ill-typed.
; jvm: java.lang.VerifyError
; verdict: invalid
.class public Main
.super java/lang/Object

.method static unused()I
  .limit stack 1
  aconst_null
  ireturn
.end method

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  return
.end method
