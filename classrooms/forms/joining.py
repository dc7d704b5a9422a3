from django import forms


class JoinForm(forms.Form):
    """One of: a name tapped, a name asked of the teacher, the whole table, or a name typed."""

    pupil = forms.IntegerField(required=False)
    ask = forms.IntegerField(required=False)
    everyone = forms.BooleanField(required=False)
    name = forms.CharField(required=False)
    nonce = forms.RegexField(r"\A[0-9a-f]{16}\Z", required=False)
