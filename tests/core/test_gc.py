import gc

import pytest

from goblinhorde.core.gc import gc_paused


def test_the_collector_is_back_after_a_failure():
    with pytest.raises(KeyError), gc_paused():
        assert not gc.isenabled()
        raise KeyError
    assert gc.isenabled()
