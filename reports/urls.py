from reports import print_urls

app_name = "reports"
urlpatterns = [*print_urls.urlpatterns]
