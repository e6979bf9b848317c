"""---
title: API reference
description: Every public name, with its arguments, an example and the notebook that derives it.
toc-depth: 2
---"""

from tools.reference import page

print(page())
