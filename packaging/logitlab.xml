<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-logitlab">
    <comment>Logitlab model</comment>
    <sub-class-of type="application/json"/>
    <icon name="logitlab"/>
    <glob pattern="*.logit"/>
  </mime-type>
</mime-info>
