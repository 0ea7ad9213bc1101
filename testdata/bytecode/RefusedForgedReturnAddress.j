; `ret` finds no address in its local.
; jvm: java.lang.VerifyError
; verdict: invalid
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  jsr Sub
  return
Sub:
  astore_1
  iconst_0
  istore_1
  ret 1
.end method
